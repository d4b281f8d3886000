"""Remakes the weights in pytracks/pictures/networks, from boards that are painted here in free fonts.

It needs PyTorch, and the Debian packages in fonts.py. In the folder `tests`, run `python -m picture_maker.training`.
Painting takes longer than learning, so each step adds a little to a stock of examples, and learns from the stock.
"""

import random

import click
import numpy as np
import torch
from torch.nn import functional
from torch.optim.lr_scheduler import LambdaLR

from pytracks.pictures.networks import cells, layers, numbers

from . import cell_examples, fonts, number_examples, twins
from .cell_examples import ANY

CELL_STEPS, NUMBER_STEPS = 12_000, 6_000
WINDOW_SIZES = (7, 7, 8, 8, 9, 10)


def cell_batches(rng):
    stocks = {size: [] for size in WINDOW_SIZES}
    while True:
        size = rng.choice(WINDOW_SIZES)
        stocks[size] += [cell_examples.example(rng.getrandbits(62), size) for _ in range(2)]
        pictures, truths = _drawn_from(rng, stocks[size], 8)
        yield np.stack([_varied(rng, picture) for picture in pictures]), truths


def number_batches(rng):
    stock = []
    while True:
        stock += number_examples.examples(rng.getrandbits(62))
        pictures, truths = _drawn_from(rng, stock, 160)
        signs = np.float32(rng.choices([1, -1], k=len(pictures)))
        yield numbers.standardised(pictures) * signs[:, None, None, None], truths[..., None, None]


def _drawn_from(rng, stock, count):
    """A recent example is the likelier, so that early ones are not seen too often."""
    del stock[: -200 * count]
    return map(np.stack, zip(*(stock[int(len(stock) * rng.random() ** 0.4)] for _ in range(count)), strict=True))


def _varied(rng, pixels):
    image = cells.standardised(pixels[..., ::-1] if rng.random() < 0.15 else pixels)
    image *= rng.uniform(0.75, 1.3) * (-1 if rng.random() < 0.06 else 1)
    image += rng.gauss(0, 0.15)
    return image


class Muon(torch.optim.Optimizer):
    """Steps equally far in each direction of a kernel's gradient, which needs far fewer steps than Adam does.

    PyTorch's own takes only two-dimensional weights.
    """

    def __init__(self, kernels, rate):
        super().__init__(kernels, {"lr": rate})

    @torch.no_grad()
    def step(self):
        [group] = self.param_groups
        for kernel in group["params"]:
            momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel)).lerp_(kernel.grad, 0.08)
            update = kernel.grad.lerp(momentum, 0.92).flatten(1).bfloat16()
            update /= update.norm() + 1e-7
            for _ in range(4):
                square = update @ update.T
                update = 3.4445 * update + (2.0315 * square @ square - 4.775 * square) @ update
            kernel.mul_(1 - 0.02 * group["lr"]).sub_(update.view_as(kernel), alpha=group["lr"])


def losses_of(twin, pictures, truths):
    """One for each question, and one for each comparison, whose first summary is taught to attend to the models."""
    with torch.autocast("cpu", torch.bfloat16):
        scores, attended = twin(pictures.permute(0, 3, 1, 2))
    losses = [
        functional.cross_entropy(score, truth, ignore_index=ANY, reduction="sum") / ((truth != ANY).sum() + 20)
        for score, truth in zip(scores, truths.unbind(1), strict=False)
    ]
    models = truths[:, -1].flatten(1)
    shares = models / (models.sum(1, keepdim=True) + 1e-6)
    return losses + [
        functional.kl_div(attention.log_softmax(1), shares, reduction="batchmean") for attention in attended
    ]


def train(twin, batches, importance, steps, folder, rate=1.0):
    inner = {name: part for name, part in twin.named_parameters() if part.ndim == 4 and "answers" not in name}
    rest = [part for name, part in twin.named_parameters() if name not in inner]
    optimisers = [Muon(inner.values(), 0.015 * rate), torch.optim.AdamW(rest, 0.003 * rate, fused=True)]
    schedules = [LambdaLR(one, lambda step: min((step + 1) / 40, 1 - step / steps)) for one in optimisers]
    recent = []
    for step, (pictures, truths) in zip(range(1, steps + 1), batches, strict=False):
        losses = losses_of(twin, torch.from_numpy(pictures), torch.from_numpy(truths).long())
        twin.zero_grad()
        sum(weight * loss for weight, loss in zip(importance, losses, strict=True)).backward()
        torch.nn.utils.clip_grad_norm_(twin.parameters(), 2)
        for part in optimisers + schedules:
            part.step()
        recent.append([loss.item() for loss in losses])
        if step % 250 == 0 or step == steps:
            click.echo(f"{twin.name}, step {step}: losses {np.mean(recent, 0).round(4)}")
            recent.clear()
            twin.save(folder)


@click.command()
@click.option("--seed", default=1, show_default=True)
def main(seed):
    if absent := fonts.missing(fonts.FOR_TRAINING | fonts.SYMBOLS | fonts.EMOJI):
        raise click.ClickException(f"install these first: {' '.join(absent)}")
    rng = random.Random(seed)
    torch.manual_seed(seed)
    train(twins.for_numbers(), number_batches(rng), (0.5, 1, 0.2), NUMBER_STEPS, layers.FOLDER)
    train(twins.for_cells(), cell_batches(rng), (2, 1.2, 1.5, 1.5, 0.03, 0.05), CELL_STEPS, layers.FOLDER)


if __name__ == "__main__":
    main()
