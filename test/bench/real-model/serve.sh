#!/usr/bin/env bash
# Serves a small real chat model and an embeddings model on loopback, for `holdline eval`. It needs micromamba
# and Python, and on its first run downloads about 6 GB into the cache folder.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/holdline/real-model
mkdir -p "$cache" && cd "$cache"

[ -x llama/bin/llama-server ] || micromamba create -y -q -p ./llama -c conda-forge 'llama.cpp=*=cpu*'
[ -d python ] || python3 -m venv python
python/bin/pip install -q gguf huggingface_hub safetensors ml_dtypes onnxruntime 'tokenizers<1'

if [ ! -f granite.gguf ]; then
  python/bin/python "$here/to_gguf.py" ibm-granite/granite-3.3-2b-instruct full.gguf
  llama/bin/llama-quantize full.gguf quantized.gguf Q4_0
  mv quantized.gguf granite.gguf && rm full.gguf
fi

python/bin/python "$here/embeddings.py" 8081 &
embeddings=$!
trap 'kill $embeddings' EXIT

llama/bin/llama-server --model granite.gguf --jinja --chat-template-file "$here/chat-template.jinja" \
  --ctx-size 16384 --parallel 1 --temp 0 --n-predict 300 --host 127.0.0.1 --port 8080
