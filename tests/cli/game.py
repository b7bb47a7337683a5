"""A stand-in for the game: the rules in double precision, written apart from core/sim. Each step is a method,
so that a test can give the game another model as well as other numbers. Points are complex numbers."""

import math
from types import SimpleNamespace

RULES = dict(
    ship_radius=0.42, capsule_radius=0.48, cable_length=2.2, cable_stretch=0.1, cable_radius=0.025, cable_drag=0.35,
    cruise_speed=5.2, tow_speed=3.4, sweep_step=0.08, hurt_cooldown=0.7, ship_health=5, capsule_health=3,
    dock_radius=1.8, dock_speed=2.2, dock_time=0.4, reconnect_time=0.8, shadow_length=3.5, boost_factor=1.5,
    acceleration=12, hook_range=1.5, impact_speed=2.2, ship_drift=0.3, shell_radius=0.15, wind_speed=4,
)  # fmt: skip
COMPASS = {"north": -1j, "east": 1, "south": 1j, "west": -1}
DT = 1 / 60


def ticks(seconds):
    return math.floor(seconds * 60 + 0.5)


def unit(vector):
    return vector / abs(vector) if vector else 0j


def point(item):
    return complex(item["x"], item["y"])


def corners(item):
    return point(item), point(item) + complex(item["width"], item["height"])


def distance_to(box, at):
    low, high = box
    return abs(at - complex(min(max(at.real, low.real), high.real), min(max(at.imag, low.imag), high.imag)))


class Game:
    def __init__(self, mission, values):
        self.mission, self.rules = mission, SimpleNamespace(**RULES | values)
        self.buildings = [corners(item) for item in mission.get("buildings", [])]
        self.walls = self.buildings + [corners(item) for item in mission.get("bridges", [])]
        self.ship = self.body(mission["ship"], self.rules.ship_radius, self.rules.ship_health)
        self.capsules = [self.body(c, self.rules.capsule_radius, self.rules.capsule_health) for c in mission["capsules"]]
        self.velocity, self.towed, self.blocked, self.outcome = 0j, None, False, "running"
        self.tick = self.wind_start = self.reconnect = self.docked = 0
        self.shells = {}

    @staticmethod
    def body(item, radius, health):
        required = item.get("required", True)
        return SimpleNamespace(at=point(item), radius=radius, health=health, cooldown=0, rescued=False, required=required)

    def is_free(self, at, radius):
        arena = self.mission["arena"]
        inside = radius <= at.real <= arena["width"] - radius and radius <= at.imag <= arena["height"] - radius
        return inside and all(distance_to(wall, at) >= radius for wall in self.walls)

    def sweep(self, body, move):
        parts, contact = max(1, math.ceil(abs(move) / self.rules.sweep_step)), False
        for _ in range(parts):
            if self.is_free(body.at + move / parts, body.radius):
                body.at += move / parts
                continue
            contact = True
            for part in move.real / parts, 1j * move.imag / parts:
                body.at += part * self.is_free(body.at + part, body.radius)
        return contact

    def is_blocked(self, capsule):
        line = capsule.at - self.ship.at
        parts = max(1, math.ceil(abs(line) / self.rules.sweep_step))
        return not all(self.is_free(self.ship.at + line * i / parts, self.rules.cable_radius) for i in range(parts + 1))

    def wind_at(self, at):
        if "wind" not in self.mission:
            return 0
        wind = dict(toward="south", reverses=True, calm=4, warning=2, gust=4, lull=2, offset=0, zones=[])
        wind |= self.mission["wind"]
        before = ticks(wind["calm"]) + ticks(wind["warning"])
        clock = self.tick + self.wind_start + ticks(wind["offset"])
        cycle, phase = divmod(clock, before + ticks(wind["gust"]) + ticks(wind["lull"]))
        if not before <= phase < before + ticks(wind["gust"]):
            return 0
        toward = COMPASS[wind["toward"]] * (-1 if wind["reverses"] and cycle % 2 else 1)
        reach = toward * self.rules.shadow_length
        shadows = [(a, b + reach) if toward in (1, 1j) else (a + reach, b) for a, b in self.buildings]
        zoned = not wind["zones"] or any(distance_to(corners(zone), at) == 0 for zone in wind["zones"])
        return toward * self.rules.wind_speed * (zoned and all(distance_to(shadow, at) > 0 for shadow in shadows))

    def hurt(self, body):
        if body.health > 0 and body.cooldown <= 0:
            body.health, body.cooldown = body.health - 1, self.rules.hurt_cooldown

    def let_go(self):
        self.towed, self.docked, self.reconnect = None, 0, self.rules.reconnect_time

    def hook(self):
        if self.towed:
            return self.let_go()
        near = [c for c in self.capsules if abs(c.at - self.ship.at) <= self.rules.hook_range]
        near = [c for c in near if c.health > 0 and not c.rescued and not self.is_blocked(c)]
        if near and self.reconnect <= 0:
            self.towed = min(near, key=lambda c: abs(c.at - self.ship.at))
            self.slow_down()

    def slow_down(self):
        self.velocity = unit(self.velocity) * min(abs(self.velocity), self.rules.tow_speed)

    def steer(self, wanted):
        gap = wanted - self.velocity
        self.velocity += unit(gap) * min(abs(gap), self.rules.acceleration * DT)

    def drift(self):
        return self.wind_at(self.ship.at) * self.rules.ship_drift

    def push(self):
        return self.wind_at(self.towed.at)

    def pull(self):
        ship, capsule, length = self.ship, self.towed, self.rules.cable_length
        if self.sweep(capsule, ship.at + unit(capsule.at - ship.at) * length - capsule.at):
            self.hurt(capsule)
        if abs(ship.at - capsule.at) > length + self.rules.cable_stretch:
            self.sweep(ship, capsule.at + unit(ship.at - capsule.at) * length - ship.at)
            self.velocity = 0j

    def fire(self):
        bodies = [body for body in (self.ship, self.towed) if body]
        for index, turret in enumerate(self.mission.get("turrets", [])):
            turret = dict(range=8, period=2.5, shell_speed=6) | turret
            if shell := self.shells.pop(index, None):
                at, velocity, life = shell[0] + shell[1] * DT, shell[1], shell[2] - 1
                if any(distance_to(building, at) < self.rules.shell_radius for building in self.buildings):
                    continue
                if hit := [body for body in bodies if abs(body.at - at) <= body.radius + self.rules.shell_radius]:
                    self.hurt(hit[0])
                elif life > 0:
                    self.shells[index] = at, velocity, life
            elif (self.tick + 1) % ticks(turret["period"]) == 0 and abs(self.ship.at - point(turret)) <= turret["range"]:
                velocity = unit(self.ship.at - point(turret)) * turret["shell_speed"]
                self.shells[index] = point(turret), velocity, ticks(turret["range"] / turret["shell_speed"])
        for blockade in self.mission.get("blockades", []):
            period, fire = ticks(blockade.get("period", 8)), ticks(blockade.get("fire", 1))
            if (self.tick + ticks(blockade.get("offset", 0))) % period >= period - fire:
                for body in bodies:
                    if distance_to(corners(blockade), body.at) == 0:
                        self.hurt(body)

    def is_docking(self, body):
        near = abs(body.at - point(self.mission["port"])) <= self.rules.dock_radius
        return near and abs(self.velocity) <= self.rules.dock_speed

    def dock(self):
        self.docked = self.docked + DT if self.is_docking(self.towed) else 0
        if self.docked >= self.rules.dock_time:
            self.towed.rescued = True
            self.let_go()

    def step(self, x, y, boost, hook):
        rules, stick = self.rules, complex(x, y) / 100
        self.reconnect -= DT
        for body in self.ship, *self.capsules:
            body.cooldown -= DT
        if hook:
            self.hook()
        top = (rules.tow_speed if self.towed else rules.cruise_speed) * (rules.boost_factor if boost else 1)
        self.steer(unit(stick) * min(abs(stick), 1) * top)
        own = self.velocity * (rules.cable_drag if self.towed and self.blocked else 1)
        if self.sweep(self.ship, (own + self.drift()) * DT) and abs(self.velocity) > rules.impact_speed:
            self.hurt(self.ship)
        if self.towed and (push := self.push()) and self.sweep(self.towed, push * DT):
            self.hurt(self.towed)
        if self.towed and abs(self.towed.at - self.ship.at) > rules.cable_length:
            self.pull()
        self.blocked = self.towed and self.is_blocked(self.towed)
        self.fire()
        if self.towed and self.towed.health == 0:
            self.towed = None
        elif self.towed:
            self.dock()
        required = [capsule for capsule in self.capsules if capsule.required]
        if any(body.health == 0 for body in [self.ship, *required]):
            self.outcome = "lost"
        elif all(capsule.rescued for capsule in required) and self.is_docking(self.ship):
            self.outcome = "won"
        self.tick += 1

    def trace(self, replay, decimals=9, states=True, every=1):
        def log(body):
            place = {"x": round(body.at.real, decimals), "y": round(body.at.imag, decimals)}
            flags = {} if body is self.ship else {"hooked": body is self.towed, "rescued": body.rescued}
            return place | {"health": body.health} | flags if states else place

        self.wind_start, frames = replay.get("wind_start", 0), []
        for inputs in (row[1:] for row in replay["inputs"] for _ in range(row[0])):
            self.step(*inputs)
            if self.tick % every == 0 or self.outcome != "running":
                frames.append({"tick": self.tick, "ship": log(self.ship), "capsules": list(map(log, self.capsules))})
            if self.outcome != "running":
                break
        return {"format": "leeward-trace", "version": 1, "ticks": frames} | ({"outcome": self.outcome} if states else {})


class EasedSteering(Game):
    def steer(self, wanted):
        self.velocity += (wanted - self.velocity) * 0.06


class GatheringDrift(Game):
    """The ship takes up the wind's speed bit by bit."""

    drifting = 0

    def drift(self):
        self.drifting += (super().drift() - self.drifting) * 0.05
        return self.drifting


class GatheringPush(Game):
    pushing = 0

    def push(self):
        self.pushing += (super().push() - self.pushing) * 0.05
        return self.pushing


class SpringyCable(Game):
    def pull(self):
        line = self.ship.at - self.towed.at
        self.sweep(self.towed, unit(line) * (abs(line) - self.rules.cable_length) * 0.15)


class HookKeepsSpeed(Game):
    def slow_down(self):
        pass


class ShipDocks(Game):
    """A capsule is rescued by where the ship is, at any speed, and not by where it is itself."""

    def is_docking(self, body):
        return abs(self.ship.at - point(self.mission["port"])) <= self.rules.dock_radius
