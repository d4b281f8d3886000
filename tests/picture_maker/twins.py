"""The networks of pytracks/pictures/networks in PyTorch, which can train them."""

import numpy as np
import torch
from torch import nn

from pytracks.pictures.networks import cells, numbers

BRIEF, SUMMARIES, MIXED = 24, 6, 96


class Twin(nn.Module):
    def __init__(self, original, kernels, channels, comparisons=0):
        super().__init__()
        self.name, self.answer_counts = original.__name__.rpartition(".")[2], original.ANSWER_COUNTS
        shapes = zip((3, *channels), channels, kernels, original.STRIDES, strict=False)
        self.layers = nn.ModuleList(nn.Conv2d(*shape, bias=False) for shape in shapes)
        self.norms = nn.ModuleList(map(nn.BatchNorm2d, channels))
        self.comparisons = nn.ModuleList(Comparison(channels[-1]) for _ in range(comparisons))
        self.answers = nn.Conv2d(channels[-1], sum(self.answer_counts), 1)
        self.to(memory_format=torch.channels_last)

    def forward(self, images):
        """The scores for each question's answers, and what each comparison's first summary attended to."""
        attended = []
        for layer, norm in zip(self.layers, self.norms, strict=True):
            images = norm(layer(images)).relu_()
        for comparison in self.comparisons:
            learnt, attention = comparison(images)
            images = images + learnt
            attended.append(attention[:, 0].float())
        return self.answers(images).float().split(self.answer_counts, 1), attended

    def save(self, folder):
        named = {"answers": self.answers}
        for index, (layer, norm) in enumerate(zip(self.layers, self.norms, strict=True)):
            named[f"layer{index}"] = nn.utils.fuse_conv_bn_eval(layer.eval(), norm.eval())
        for index, comparison in enumerate(self.comparisons):
            named |= {f"comparison{index}.{name}": part for name, part in comparison.named_children()}
        arrays = {}
        for name, layer in named.items():
            kernel = layer.weight.detach().permute(2, 3, 1, 0).numpy()
            scale = np.abs(kernel).max((0, 1, 2)) / 127
            arrays[name] = np.ascontiguousarray(np.round(kernel / scale), np.int8)
            arrays[f"{name}.scale_and_bias"] = np.stack([scale, layer.bias.detach().numpy()])
        np.savez_compressed(folder / f"{self.name}.npz", **arrays)
        self.train()


class Comparison(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.brief, self.attention = nn.Conv2d(width, BRIEF, 1), nn.Conv2d(width, SUMMARIES, 1)
        self.own, self.near = nn.Conv2d(width, MIXED, 1), nn.Conv2d(BRIEF, MIXED, 3, padding=1)
        self.whole, self.result = nn.Conv2d(SUMMARIES * BRIEF, MIXED, 1), nn.Conv2d(MIXED, width, 1)
        self.unlike = nn.Conv2d(BRIEF, MIXED, 1)

    def forward(self, squares):
        brief, attention = self.brief(squares), self.attention(squares).flatten(2)
        summaries = attention.softmax(2) @ brief.flatten(2).transpose(1, 2)
        mixed = self.own(squares) + self.near(brief) + self.whole(summaries.reshape(len(squares), -1, 1, 1))
        mixed = mixed + self.unlike((brief - summaries[:, 0, :, None, None]).abs())
        return self.result(mixed.relu()), attention


def for_cells():
    return Twin(cells, (4, 3, 3, 3, 2), (32, 32, 64, 96, 128), cells.COMPARISONS)


def for_numbers():
    return Twin(numbers, (4, 3, 3, 3, 4), (16, 32, 48, 64, 80))
