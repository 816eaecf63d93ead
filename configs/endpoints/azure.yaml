# Copy this file and fill in your resource and deployment, then:
# rtac data generate --teacher my-azure.yaml --budget 20 --output rows.jsonl
url: https://YOUR-RESOURCE.example  # the endpoint that the Azure portal shows for the resource
model: YOUR-DEPLOYMENT
azure_api_version: 2024-10-21
key_env: [AZURE_OPENAI_API_KEY, AZURE_OPENAI_API_KEY_2]  # used in turn; one is enough
prices: {input: 30, output: 60}  # dollars for a million tokens; check them against your own rates
max_tokens: 512
concurrency: 8
timeout: 120
