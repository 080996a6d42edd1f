"""Writes the trained networks as the phone loads them, and what PyTorch says about fixed inputs, for the tests."""

import json
import struct
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

from training.fit import CHECKPOINTS, COURSES

ROOT = Path(__file__).parents[1]
WEIGHTS = ROOT / "static/camera/weights.bin"
SAVED_OUTPUTS = ROOT / "tests/fixtures/camera/outputs.json"


def load(name: str) -> nn.Module:
    """A trained network, with each batch norm folded into its convolution."""
    network = COURSES[name].network()
    network.load_state_dict(torch.load(CHECKPOINTS / f"{name}.pt"))
    for layer in network.eval().layers:
        layer[0], layer[1] = fuse_conv_bn_eval(layer[0], layer[1]), nn.Identity()
    return network.requires_grad_(False)


def _pack(convolution: nn.Conv2d) -> bytes:
    """Rounds the weights to bytes, in place too, so that the saved outputs are those of the weights as shipped."""
    weight = convolution.weight
    scale = weight.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-9) / 127
    rounded = (weight / scale).round()
    weight.copy_(rounded * scale)
    head = struct.pack("<4B", convolution.in_channels, len(weight), convolution.kernel_size[0], convolution.stride[0])
    parts = (scale, convolution.bias, rounded.permute(2, 3, 1, 0).to(torch.int8))
    return head + b"".join(part.numpy().tobytes() for part in parts)


def _pattern(width: int, height: int) -> Tensor:
    """An input that the tests can make too."""
    values = torch.arange(width * height * 3) ** 2 // 97 % 256
    return values.view(1, height, width, 3).permute(0, 3, 1, 2) / 127.5 - 1


def export() -> None:
    finder, reader = load("finder"), load("reader")
    layers = [layer for network in (finder, reader) for layer in network.modules() if isinstance(layer, nn.Conv2d)]
    WEIGHTS.write_bytes(b"".join(map(_pack, layers)))
    outputs = {"finder": finder(_pattern(160, 128))[0].permute(1, 2, 0)[::5], "reader": reader(_pattern(56, 64))}
    saved = {name: [round(value, 4) for value in said.flatten().tolist()] for name, said in outputs.items()}
    SAVED_OUTPUTS.parent.mkdir(exist_ok=True)
    SAVED_OUTPUTS.write_text(json.dumps(saved), "utf-8")
