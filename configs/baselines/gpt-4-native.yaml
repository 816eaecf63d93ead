# OPENAI_API_KEY=... rtac eval own --model gpt-4-native --budget 20
# GPT-4 calls the tools itself, on placeholder results.
model: gpt-4  # anything that --model takes; here configs/endpoints/gpt-4.yaml
way: native
