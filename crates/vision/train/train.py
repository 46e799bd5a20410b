"""Trains the network that reads a patch. Usage: train.py FONTS WEIGHTS"""

from __future__ import annotations

import random
import struct
import sys
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import fonts
import patches

PATCHES, CHECKED, EPOCHS, BATCH = 360_000, 5_000, 7, 128
HEADS = {"content": 5, "units": 11, "tens": 10, "hundreds": 10, "turn": 4}
"""The classifying outputs, in the order of `network.rs`. The clue's box follows them."""
LAYERS = [(16, 4, 2, 1), (32, 3, 2, 1), (32, 3, 1, 1), (48, 3, 2, 1), (48, 3, 1, 1), (96, 4, 1, 0)]
"""The channels, kernel, stride and padding of each hidden layer."""
STEP = 80
"""Patches are kept as bytes, with this many steps from paper to ink."""


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for channels, kernel, stride, padding in LAYERS:
        layers += [nn.Conv2d(inputs, channels, kernel, stride, padding, bias=False), nn.BatchNorm2d(channels)]
        layers.append(nn.ReLU(inplace=True))
        inputs = channels
    return nn.Sequential(*layers, nn.Conv2d(inputs, sum(HEADS.values()) + 3, 1)).to(memory_format=torch.channels_last)


def draw_data(folder: Path, count: int) -> tuple[Tensor, Tensor, Tensor]:
    """Patches, their classes for each head, and their boxes."""
    families = fonts.families(folder)
    pixels = np.empty((count, 1, patches.SIDE, patches.SIDE), np.int8)
    classes, boxes = np.empty((count, len(HEADS)), np.int64), np.empty((count, 3), np.float32)
    for index in range(count):
        patch, label = patches.draw(families)
        pixels[index, 0] = np.rint(patch * STEP)
        classes[index], boxes[index] = [getattr(label, head) for head in HEADS], label.box
    return torch.from_numpy(pixels), torch.from_numpy(classes), torch.from_numpy(boxes)


def outputs(model: nn.Sequential, pixels: Tensor) -> tuple[Tensor, ...]:
    inputs = (pixels.float() / STEP).contiguous(memory_format=torch.channels_last)
    return model(inputs).flatten(1).split([*HEADS.values(), 3], dim=1)


def loss(found: tuple[Tensor, ...], classes: Tensor, boxes: Tensor) -> Tensor:
    total = sum(functional.cross_entropy(found[i], classes[:, i], reduction="sum") for i in range(len(HEADS)))
    boxed = ~boxes[:, 0].isnan()
    error = (found[-1][boxed] - boxes[boxed]) * torch.tensor([3, 3, 1])
    return (total + functional.smooth_l1_loss(error, torch.zeros_like(error), beta=0.2, reduction="sum")) / len(classes)


def errors(model: nn.Sequential, pixels: Tensor, classes: Tensor) -> str:
    with torch.no_grad():
        found = outputs(model.eval(), pixels)
    wrong = [(found[i].argmax(1) != truth)[truth != patches.UNUSED].float().mean() for i, truth in enumerate(classes.T)]
    return ", ".join(f"{head} {share:.2%}" for head, share in zip(HEADS, wrong))


def export(model: nn.Sequential) -> bytes:
    """The format of `network.rs`: batch normalisation is folded in, and weights are bytes with a scale for each channel."""
    layers = list(model.eval())
    fused = [nn.utils.fuse_conv_bn_eval(layers[i], layers[i + 1]) for i in range(0, len(layers) - 1, 3)]
    data = b""
    for layer in [*fused, layers[-1]]:
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        kernel, _, inputs, channels = weights.shape
        scales = np.abs(weights).max(axis=(0, 1, 2)) / 127 + 1e-12
        data += struct.pack("5B", inputs, channels, kernel, layer.stride[0], layer.padding[0])
        data += scales.astype("<f4").tobytes() + layer.bias.detach().numpy().astype("<f4").tobytes()
        data += np.rint(weights / scales).astype(np.int8).tobytes()
    return data


def main(font_folder: Path, weights: Path) -> None:
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    pixels, classes, boxes = draw_data(font_folder, PATCHES + CHECKED)
    print(f"Drew {PATCHES} patches in {time.process_time():.0f} s", flush=True)
    model = network()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, EPOCHS * (PATCHES // BATCH), pct_start=0.15)
    for epoch in range(EPOCHS):
        model.train()
        for batch in torch.randperm(PATCHES).split(BATCH)[: PATCHES // BATCH]:
            optimiser.zero_grad()
            loss(outputs(model, pixels[batch]), classes[batch], boxes[batch]).backward()
            optimiser.step()
            schedule.step()
        wrong = errors(model, pixels[PATCHES:], classes[PATCHES:])
        print(f"Epoch {epoch + 1} at {time.process_time():.0f} s. Wrong on unseen patches: {wrong}", flush=True)
        weights.write_bytes(export(model))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
