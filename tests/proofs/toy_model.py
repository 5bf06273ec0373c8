"""A GGUF model of a few megabytes that answers every prompt with one sentence.

It proves the wire formats and the plumbing against a real server, and says nothing of any answer's quality.
"""

import gguf
import numpy as np

from neuralmind.models.token_counter import reference_encoding

WIDTH = 32
PIECES = 30_000
CONTEXT = 131_072
# Where a grammar forbids the sentence, these end a JSON value soonest.
CLOSERS = ['"', "]", "}", ",", ":", "{", "[", "true", "2"]
TEMPLATE = (
    "{% for tool in tools or [] %}{{ tool | tojson }}\n{% endfor %}"
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def _vocabulary(sentence):
    """The commonest pieces of o200k_base, so that prompts take about as many tokens as they really would."""
    kinds = gguf.TokenType
    tokens = {"<unk>": kinds.UNKNOWN, "<|im_start|>": kinds.CONTROL, "<|im_end|>": kinds.CONTROL}
    tokens |= {sentence: kinds.USER_DEFINED} | {f"<0x{byte:02X}>": kinds.BYTE for byte in range(256)}
    for rank in range(PIECES):
        piece = reference_encoding().decode_single_token_bytes(rank)
        if piece.isascii() and piece.decode().isprintable():
            tokens[piece.decode().replace(" ", "▁")] = kinds.NORMAL
    return tokens


def write_model(path, sentence):
    tokens = _vocabulary(sentence)
    number = {token: n for n, token in enumerate(tokens)}
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(CONTEXT)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(WIDTH)
    writer.add_block_count(1)
    writer.add_head_count(1)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_tokenizer_model("llama")
    writer.add_token_list(list(tokens))
    writer.add_token_types(list(tokens.values()))
    writer.add_token_scores([-float(n) for n in number.values()])
    writer.add_bos_token_id(number["<|im_start|>"])
    writer.add_eos_token_id(number["<|im_end|>"])
    writer.add_add_bos_token(False)
    writer.add_add_space_prefix(False)
    writer.add_chat_template(TEMPLATE)

    # The one layer adds nothing, so the next token depends only on whether the last was the sentence.
    embedding, output = np.zeros((2, len(tokens), WIDTH), np.float32)
    embedding[:, 0] = 1
    embedding[number[sentence]] = np.eye(WIDTH)[1]
    output[number[sentence], 0] = output[number["<|im_end|>"], 1] = 100
    output[number["<|im_end|>"], 0] = 90
    for place, closer in enumerate(CLOSERS):
        output[number[closer], 0] = 80 - 5 * place
    writer.add_tensor("token_embd.weight", embedding)
    writer.add_tensor("output.weight", output)
    for name in ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"]:
        writer.add_tensor(f"{name}.weight", np.ones(WIDTH, np.float32))
    for name in ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]:
        writer.add_tensor(f"blk.0.{name}.weight", np.zeros((WIDTH, WIDTH), np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
