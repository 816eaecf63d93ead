# llama-server --model MODEL.gguf --ctx-size 4096 --parallel 1 --port 8080
# rtac data generate --teacher llama-cpp --output rows.jsonl
url: http://127.0.0.1:8080/v1
max_tokens: 256
concurrency: 1  # as many as the server's --parallel
timeout: 600  # a processor takes minutes over a long tool list, the first time
