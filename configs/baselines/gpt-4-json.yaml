# OPENAI_API_KEY=... rtac eval own --model gpt-4-json --budget 20
# GPT-4 writes the JSON plan directly.
model: gpt-4  # anything that --model takes; here configs/endpoints/gpt-4.yaml
way: json
