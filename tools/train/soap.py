"""SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of each matrix's gradients. Torch has none."""

import torch

BETA_1, BETA_2, STEPS_A_BASIS = 0.9, 0.99, 40


class Soap(torch.optim.Optimizer):
    def __init__(self, matrices: list[torch.Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": 0.01})

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for matrix in group["params"]:
                if matrix.grad is not None:
                    matrix.mul_(1 - group["lr"] * group["weight_decay"])
                    matrix.sub_(_direction(matrix.grad, self.state[matrix]), alpha=group["lr"])


def _direction(gradient: torch.Tensor, state: dict) -> torch.Tensor:
    if not state:
        state.update(steps=0, mean=torch.zeros_like(gradient), square=torch.zeros_like(gradient))
        state["covariances"] = [torch.zeros(side, side) for side in gradient.shape]
        state["bases"] = [torch.eye(side) for side in gradient.shape]
    state["steps"] += 1
    steps, (rows, columns) = state["steps"], state["bases"]
    state["mean"].lerp_(gradient, 1 - BETA_1)
    state["square"].lerp_((rows.T @ gradient @ columns).square_(), 1 - BETA_2)
    scale = (state["square"] / (1 - BETA_2**steps)).sqrt_().add_(1e-8)
    direction = rows @ (rows.T @ state["mean"] @ columns).div_(scale) @ columns.T
    for covariance, side in zip(state["covariances"], (gradient, gradient.T), strict=True):
        covariance.addmm_(side, side.T, beta=BETA_2, alpha=1 - BETA_2)
    if steps % STEPS_A_BASIS == 0:
        _update_bases(state)
    return direction


def _update_bases(state: dict) -> None:
    """One round of power iteration, carrying Adam's second moments over to the new axes."""
    for axis, (covariance, old) in enumerate(zip(state["covariances"], state["bases"], strict=True)):
        product = covariance @ old + old * (1e-6 * covariance.trace() + 1e-20)
        new = torch.linalg.qr(product[:, (old * product).sum(0).argsort(descending=True)]).Q
        overlap = (new.T @ old).square_()
        state["square"] = state["square"] @ overlap.T if axis else overlap @ state["square"]
        state["bases"][axis] = new
