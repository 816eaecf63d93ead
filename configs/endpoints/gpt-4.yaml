# OPENAI_API_KEY=... rtac data generate --teacher gpt-4 --budget 20 --output rows.jsonl
url: https://api.openai.com/v1
model: gpt-4
key_env: OPENAI_API_KEY  # or a list of names, whose keys are used in turn
prices: {input: 30, output: 60}  # dollars for a million tokens; check them against your own rates
max_tokens: 512
concurrency: 8
timeout: 120
