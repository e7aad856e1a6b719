# For the model that serve.sh starts. On a CPU it takes far longer than a customer should wait.
models:
  - model: SmolLM2-1.7B-Instruct
    baseUrl: http://127.0.0.1:8080/v1
agent:
  silenceMs: 90000
  deadlineMs: 240000
