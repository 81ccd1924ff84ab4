"""The dice's balance, and what the overlay and the clips do to signal, reach and stacking. All of it is simulated."""

import math

import numpy as np
from manifold3d import Manifold

from hardware.measurements import Measurements
from hardware.parts import dice, files, pieces
from hardware.parts.shapes import grams
from silkref.sim.field import REMANENCE_MT, Disc


def off_centre(m: Measurements, shell: Manifold, *, with_slug: bool = True) -> float:
    """How far a finished die's centre of mass is from its middle. The glue is left out."""
    filling = [(dice.magnet(m), dice.MAGNET_DENSITY), (dice.slug(m), dice.BRASS_DENSITY * with_slug)]
    bodies = [(shell, m.plastic_density), (dice.core(m), m.plastic_density), *filling]
    centres = [files.mesh(solid).center_mass for solid, _ in bodies]
    return float(np.linalg.norm(np.average(centres, axis=0, weights=[grams(*body) for body in bodies])))


def ant_signal(m: Measurements, feet: float) -> float:
    """In mT at either sensor of its space, for an ant that stands this far above the cardboard."""
    return Disc(*m.ant_magnet).axial_field(m.sensor_spacing / 2, m.floor_depth + feet + m.ant_height / 2)


def bark_signal(m: Measurements, foot: float) -> float:
    _, _, bottom, _, _, top = pieces.bark_magnets(m).bounding_box()
    sensor, height = (m.sensor_spacing / 2, 0), m.floor_depth + foot + (bottom + top) / 2
    return sum(Disc(*m.bark_magnet).axial_field(math.dist(at, sensor), height) for at in pieces.bark_magnets_at(m))


def pull(m: Measurements, magnet: tuple[float, float], distance: float) -> float:
    """In mN, on an ant's magnet that is this far from the other's centre, along its axis."""
    diameter, height = m.ant_magnet
    near, far = (Disc(*magnet).axial_field(0, distance + side * height / 2) for side in (-1, 1))
    return (near - far) * REMANENCE_MT * math.pi * diameter**2 / 4 / (4e-7 * math.pi) * 1e-9


def jump(m: Measurements, weight: float) -> float:
    """The widest gap between Spinderella and an ant's back across which she lifts it."""
    gaps = (step / 100 for step in range(2000, 0, -1))
    return next((gap for gap in gaps if pull(m, m.spinderella_magnet, held(m) + gap) >= weight), 0.0)


def held(m: Measurements) -> float:
    """From her magnet's centre to that of an ant that she holds."""
    return (m.spinderella_magnet[1] + m.ant_height) / 2
