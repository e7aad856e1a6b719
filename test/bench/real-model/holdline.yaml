# For the models that serve.sh starts. On a CPU they take far longer than a customer should wait.
models:
  - model: granite-3.3-2b-instruct
    baseUrl: http://127.0.0.1:8080/v1
embeddings:
  model: all-MiniLM-L6-v2
  baseUrl: http://127.0.0.1:8081/v1
agent:
  silenceMs: 300000
  deadlineMs: 600000
