"""Small tokenizers of both kinds, with chat templates in the manner of well-known models."""

from tokenizers import ByteLevelBPETokenizer, Tokenizer, decoders, models, pre_tokenizers
from tokenizers.processors import TemplateProcessing
from transformers import PreTrainedTokenizerFast

TURNS = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)
_TEXT = """Answer the request with a short program of tool calls. Added Tools: none
system user assistant word ping host times ping(host?: str) var_1 = ping(host="1")
for loop_var in range(0, 2): temp_1 = ping()"""
_CONTROLS = ["<s>", "</s>", "<|start|>", "<|end|>"]


def byte_level(template=TURNS, eos="<|end|>", adds_bos=False):
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator([_TEXT], 512, 1, False, _CONTROLS)
    return _wrap(Tokenizer.from_str(tokenizer.to_str()), template, eos, adds_bos)


def sentence_piece(template=TURNS, eos="</s>", adds_bos=True):
    """As Llama 2's: a space is put before the text, and unknown characters fall back to bytes."""
    pieces = ["▁", *(f"<0x{byte:02X}>" for byte in range(256)), "v", "a", "r", "▁v", "▁▁"]
    vocabulary = {piece: number for number, piece in enumerate([*_CONTROLS, *pieces])}
    tokenizer = Tokenizer(models.BPE(vocabulary, [("▁", "v"), ("▁", "▁")], byte_fallback=True))
    tokenizer.add_special_tokens(_CONTROLS)
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    steps = decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()
    tokenizer.decoder = decoders.Sequence([*steps, decoders.Strip(" ", 1, 0)])
    return _wrap(tokenizer, template, eos, adds_bos)


def _wrap(tokenizer, template, eos, adds_bos):
    if adds_bos:
        tokenizer.post_processor = TemplateProcessing("<s> $A", special_tokens=[("<s>", 0)])
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, bos_token="<s>", eos_token=eos, chat_template=template
    )
