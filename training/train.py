"""Fits Master's network to samples from the solver, and writes it in the engine's format."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# These match the engine's `features.rs` and `network.rs`, and the solver's `samples.rs`.
FEATURES = 4618
# How many of the features one position has.
ACTIVE = 13
# The upper layers come in this many versions, and a batch holds PER_BUCKET samples for each.
BUCKETS = 8
PER_BUCKET = 1024
WIDTH = 256
HIDDEN = 32
# The engine computes with integers. These stand for 1.0 in the first layer, the upper weights and the activations.
INPUT_ONE = 128
WEIGHT_ONE = 512
VALUE_ONE = 1024
# Keeps the engine's 32-bit sums from overflowing.
WEIGHT_LIMIT = 8.0
BATCH_BYTES = BUCKETS * PER_BUCKET * (ACTIVE + 1) * 2


class Network(nn.Module):
    """Summed rows, multiplied in pairs, then three dense layers for each bucket."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = nn.Parameter(torch.randn(FEATURES, WIDTH) * 0.04 + 0.4 / ACTIVE)
        shapes = [(WIDTH // 2, HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, 2)]
        self.weights = nn.ParameterList(
            (torch.randn(inputs, outputs) * (2 / inputs) ** 0.5).repeat(BUCKETS, 1, 1) for inputs, outputs in shapes
        )
        self.biases = nn.ParameterList(torch.zeros(BUCKETS, 1, outputs) for _, outputs in shapes)

    def forward(self, sums: Tensor, bucket: int) -> Tensor:
        """From summed rows to the logits of a win and of a loss."""
        low, high = functional.hardtanh(sums, 0, 1).chunk(2, dim=1)
        values = low * high
        for layer, (weights, biases) in enumerate(zip(self.weights, self.biases, strict=True)):
            values = torch.addmm(
                biases[bucket], functional.hardtanh(values, 0, 4) if layer else values, weights[bucket]
            )
        return values

    @torch.no_grad()
    def clip(self) -> None:
        """Keeps the weights within what the engine's integers can hold."""
        self.rows.clamp_(-1, 127 / INPUT_ONE)
        for weights in self.weights:
            weights.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)

    @torch.no_grad()
    def export(self) -> bytes:
        """The weights as integers, in the order in which the engine reads them."""

        def integers(values: Tensor, one: int, kind: str) -> bytes:
            return bytes((values * one).round().contiguous().numpy().astype(kind).tobytes())

        pieces = [integers(self.rows.view(FEATURES, 2, -1).transpose(1, 2), INPUT_ONE, "i1")]
        for bucket in range(BUCKETS):
            for weights, biases in zip(self.weights, self.biases, strict=True):
                padding = (0, -weights.shape[2] % 4)
                pairs = functional.pad(weights[bucket], padding).unflatten(0, (-1, 2)).transpose(1, 2)
                pieces.append(integers(pairs, WEIGHT_ONE, "<i2"))
                pieces.append(integers(functional.pad(biases[bucket], padding), WEIGHT_ONE * VALUE_ONE, "<i4"))
        return b"".join(pieces)


def batches(samples: Path, passes: int) -> Iterator[Tensor]:
    """The file's batches in a new order for each pass, indexed by bucket, sample and field."""
    stored = np.memmap(samples, "<u2", mode="r").reshape(-1, BUCKETS, PER_BUCKET, ACTIVE + 1)
    for seed in range(passes):
        for index in np.random.default_rng(seed).permutation(len(stored)):
            yield torch.from_numpy(stored[index].astype(np.int32))


def compute_gradients(network: Network, batch: Tensor) -> float:
    """Sets the gradients for one batch, and returns its loss."""
    rows = batch[..., :ACTIVE].contiguous()
    # A label is the value (0 loss, 1 draw, 2 win) plus four times the weight.
    labels = batch[..., ACTIVE]
    targets = torch.stack([labels % 4 == 2, labels % 4 == 0], dim=2).float()
    weights = (labels // 4).unsqueeze(2) / (labels // 4).sum()
    total = 0.0
    gradients = []
    # One bucket at a time stays in the processor's cache.
    for bucket in range(BUCKETS):
        sums = functional.embedding_bag(rows[bucket], network.rows.detach(), mode="sum").requires_grad_()
        logits = network(sums, bucket)
        loss = functional.binary_cross_entropy_with_logits(logits, targets[bucket], weights[bucket], reduction="sum")
        loss.backward()
        total += loss.item()
        gradients.append(sums.grad)
    # A row's gradient is the sum of the gradients of the samples that use it. A second embedding_bag adds
    # those up more quickly than PyTorch's own backward pass does.
    order = np.argsort(rows.numpy().astype(np.uint16).ravel(), kind="stable")
    counts = torch.bincount(rows.view(-1), minlength=FEATURES)
    samples_by_row = torch.from_numpy(order // ACTIVE)
    starts = counts.cumsum(0) - counts
    network.rows.grad = functional.embedding_bag(samples_by_row, torch.cat(gradients), starts, mode="sum")
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, help="what the solver's samples command wrote")
    parser.add_argument("output", type=Path, help="the network to write; a .pt checkpoint goes beside it")
    parser.add_argument("--passes", type=int, default=1, help="how many times to go through the samples")
    parser.add_argument("--rates", type=float, nargs=2, required=True, help="the first and last learning rates")
    parser.add_argument("--resume", type=Path, help="a network whose checkpoint to start from")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = Network()
    if arguments.resume:
        network.load_state_dict(torch.load(arguments.resume.with_suffix(".pt")))
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), eps=1e-10, weight_decay=0.01, fused=True)
    steps = arguments.passes * arguments.samples.stat().st_size // BATCH_BYTES
    first, last = arguments.rates
    recent = 0.0
    for step, batch in enumerate(batches(arguments.samples, arguments.passes), start=1):
        optimiser.param_groups[0]["lr"] = (first + (last - first) * min(step / steps, 1)) * min(step / 50, 1)
        optimiser.zero_grad()
        recent += compute_gradients(network, batch)
        optimiser.step()
        network.clip()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {recent / 500:.5f}", file=sys.stderr)
            recent = 0.0
    torch.save(network.state_dict(), arguments.output.with_suffix(".pt"))
    arguments.output.write_bytes(network.export())


if __name__ == "__main__":
    main()
