# llama-server --model MODEL.gguf --ctx-size 12288 --parallel 4 --port 8080
# rtac data generate --teacher llama-cpp --output rows.jsonl
url: http://127.0.0.1:8080/v1
max_tokens: 256
concurrency: 1  # each agent then keeps its prompt in a slot of its own; raise it on a GPU
timeout: 600  # a processor takes minutes over a long tool list, the first time
