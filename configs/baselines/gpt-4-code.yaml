# OPENAI_API_KEY=... rtac eval own --model gpt-4-code --budget 20
# GPT-4 writes a program, which rtac compiles.
model: gpt-4  # anything that --model takes; here configs/endpoints/gpt-4.yaml
way: code
