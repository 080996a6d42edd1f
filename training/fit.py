"""Trains one network on pictures that are made as it goes, so that it never sees the same one twice."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, logsigmoid

from training import chance, scenes
from training.chance import Picture
from training.networks import Finder, Reader

CHECKPOINTS = Path(__file__).parent / "checkpoints"


def _finder_loss(said: Tensor, right: Tensor) -> Tensor:
    """CenterNet's focal loss on the heats, and the error in the measures near each centre."""
    logits, heat, weight = said[:, :2], right[:, :2], right[:, 10:]
    belief = logits.sigmoid()
    focal = torch.where(
        heat == 1, (1 - belief) ** 2 * logsigmoid(logits), (1 - heat) ** 4 * belief**2 * logsigmoid(-logits)
    )
    # A tenth too long moves a corner further than a tenth of a doubled angle does.
    importance = torch.tensor([1.5, 1.5, 3, 1, 1, 3, 1, 1]).view(1, 8, 1, 1)
    return (((said[:, 2:] - right[:, 2:10]).abs() * importance * weight).sum() - focal.sum()) / weight.sum().clamp(
        min=1
    )


def _reader_loss(said: Tensor, right: Tensor) -> Tensor:
    return cross_entropy(said, right, label_smoothing=0.01)


@dataclass(frozen=True)
class Course:
    network: Callable[[], nn.Module]
    example: Callable[[scenes.Props], tuple[Picture, object]]
    loss: Callable[[Tensor, Tensor], Tensor]
    faces: int
    batch: int
    steps: int


COURSES = {
    "finder": Course(Finder, scenes.scene, _finder_loss, faces=3000, batch=16, steps=9_000),
    "reader": Course(Reader, scenes.corner, _reader_loss, faces=16_000, batch=64, steps=9_000),
}


def as_input(pictures: list[Picture]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2) / 127.5 - 1


def fit(name: str) -> None:
    course = COURSES[name]
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    chance.seed(1)
    props, network = scenes.Props(course.faces), course.network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, course.steps, pct_start=0.1, final_div_factor=100)
    CHECKPOINTS.mkdir(exist_ok=True)
    losses = []
    for step in range(1, course.steps + 1):
        pictures, answers = zip(*(course.example(props) for _ in range(course.batch)), strict=True)
        loss = course.loss(network(as_input(list(pictures))), torch.from_numpy(np.array(answers)))
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 250 == 0:
            print(f"{name}: step {step} of {course.steps}, loss {np.mean(losses[-250:]):.3f}", flush=True)
            torch.save(network.state_dict(), CHECKPOINTS / f"{name}.pt")
