# rtac eval bfcl --model granite-native --data DIR
# A small model that is already trained on tool calls, in its own tool format.
model: ibm-granite/granite-4.0-350m
way: native
