// Plays the flights that flight-player.c writes into a page.
"use strict";
(() => {
  const TICKS_PER_SECOND = 60, SPEEDS = [0.25, 0.5, 1, 2, 4], HURT_MARK_TICKS = 45, LONGER_SIDE = 1600;
  const WARNING = 1, GUST = 2, COMPASS = [[0, -1], [1, 0], [0, 1], [-1, 0]], ARROWS = "↑→↓←";
  const BLOCKADE_ALPHAS = [0.06, 0.22, 0.6];

  // A frame lists only the bodies that changed.
  function unpack(packed) {
    const hurts = [];
    let bodies = [];
    const frames = packed.map(([tick, phase, toward, towed, changes, shells, blockades]) => {
      bodies = [...bodies];
      for (const [index, x, y, health, rescued] of changes) {
        if (health < bodies[index]?.health) hurts.push({ tick, x, y });
        bodies[index] = { x, y, health, rescued };
      }
      return { tick, phase, toward, towed, bodies, shells, blockades };
    });
    return { frames, hurts, length: frames.at(-1).tick };
  }

  function momentAt({ frames }, tick) {
    const index = frames.findLastIndex((frame) => frame.tick <= tick);
    const from = frames[index], to = frames[index + 1] ?? from;
    const share = to === from ? 0 : (tick - from.tick) / (to.tick - from.tick);
    const seconds = (tick - from.tick) / TICKS_PER_SECOND;
    const between = (a, b) => ({ ...a, x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
    return {
      ...from, tick, index,
      bodies: from.bodies.map((body, i) => between(body, to.bodies[i])),
      shells: from.shells.map(([x, y, vx, vy]) => [x + vx * seconds, y + vy * seconds]),
    };
  }

  class Painter {
    constructor(canvas, film) {
      this.film = film;
      this.scale = LONGER_SIDE / Math.max(...film.size);
      [canvas.width, canvas.height] = film.size.map((side) => Math.ceil(side * this.scale));
      this.pen = canvas.getContext("2d");
      this.pen.scale(this.scale, this.scale);
      this.pen.lineJoin = this.pen.lineCap = "round";
    }

    rects(rects, colour, alpha = 1) {
      Object.assign(this.pen, { fillStyle: this.film.colours[colour], globalAlpha: alpha });
      for (const rect of rects) this.pen.fillRect(...rect);
    }

    // On a large map, nothing gets too small to see.
    disc(x, y, radius, colour, alpha = 1) {
      Object.assign(this.pen, { fillStyle: this.film.colours[colour], globalAlpha: alpha });
      this.pen.beginPath();
      this.pen.arc(x, y, Math.max(radius, 5 / this.scale), 0, 2 * Math.PI);
      this.pen.fill();
    }

    line(points, colour, pixels, alpha = 1) {
      Object.assign(this.pen, { strokeStyle: this.film.colours[colour], lineWidth: pixels / this.scale, globalAlpha: alpha });
      this.pen.beginPath();
      for (const { x, y } of points) this.pen.lineTo(x, y);
      this.pen.stroke();
    }

    wind({ phase, toward, tick }) {
      const { size, zones, buildings, shadowLength } = this.film, [dx, dy] = COMPASS[toward];
      const blown = zones.length ? zones : [[0, 0, ...size]];
      this.pen.save();
      this.pen.beginPath();
      for (const zone of blown) this.pen.rect(...zone);
      this.pen.clip();
      this.rects([[0, 0, ...size]], "exposed", phase === GUST ? 1 : phase === WARNING ? 0.6 : 0.3);
      const gap = 90 / this.scale, moved = (tick / 15) % 1;
      for (let row = -1; phase === GUST && row * gap < size[1] + gap; row++)
        for (let column = -1; column * gap < size[0] + gap; column++) {
          const x = (column + dx * moved + 0.5 * Math.abs(dx * (row % 2))) * gap;
          const y = (row + dy * moved + 0.5 * Math.abs(dy * (column % 2))) * gap;
          this.line([{ x, y }, { x: x + 0.4 * dx * gap, y: y + 0.4 * dy * gap }], "streak", 3, 0.7);
        }
      this.pen.restore();
      const withShadow = ([x, y, width, height]) => [
        x + Math.min(dx, 0) * shadowLength, y + Math.min(dy, 0) * shadowLength,
        width + Math.abs(dx) * shadowLength, height + Math.abs(dy) * shadowLength,
      ];
      this.rects(buildings.map(withShadow), "ground");
    }

    city(moment) {
      const { film } = this;
      this.rects([[0, 0, ...film.size]], "ground");
      if (moment.phase >= 0) this.wind(moment);
      this.disc(...film.port, "port", 0.3);
      this.rects(film.bridges, "deck");
      this.rects(film.buildings, "roof");
      film.blockades.forEach((area, i) => this.rects([area], "gun", BLOCKADE_ALPHAS[moment.blockades[i]]));
      for (const turret of film.turrets) this.disc(...turret, film.shipRadius, "gun");
    }

    draw(flight, moment) {
      const { film } = this, [ship, ...capsules] = moment.bodies;
      this.city(moment);
      this.line([...flight.frames.slice(0, moment.index + 1).map((frame) => frame.bodies[0]), ship], "ship", 2, 0.35);
      for (const { tick, x, y } of flight.hurts.filter((hurt) => hurt.tick <= moment.tick)) {
        const fresh = Math.max(0, 1 - (moment.tick - tick) / HURT_MARK_TICKS);
        this.disc(x, y, film.capsuleRadius * (0.5 + 2 * fresh), "danger", 0.6);
      }
      if (moment.towed) this.line([ship, moment.bodies[moment.towed]], "cable", 4);
      for (const { x, y, health, rescued } of capsules)
        this.disc(x, y, film.capsuleRadius, health ? "capsule" : "ink", rescued ? 0.35 : 1);
      this.disc(ship.x, ship.y, film.shipRadius, ship.health ? "ship" : "ink");
      for (const shell of moment.shells) this.disc(...shell, film.shellRadius, "gun");
    }
  }

  function describe(film, { tick, phase, toward, bodies }) {
    const [ship, ...capsules] = bodies;
    return [
      film.clock.replace("%.2f", (tick / TICKS_PER_SECOND).toFixed(2)),
      ...(phase >= 0 ? [`${film.phases[phase]} ${ARROWS[toward]}`] : []),
      `${film.health} ${ship.health} | ${capsules.map((c) => c.health + (c.rescued ? "✓" : "")).join(" ")}`,
    ];
  }

  function attach(root) {
    const film = JSON.parse(root.dataset.film);
    const [choice, button, slider, speed, canvas, status] =
      [".flight", "button", "input", ".speed", "canvas", ".status"].map((name) => root.querySelector(name));
    const painter = new Painter(canvas, film);
    let flight, tick = 0, request = null;

    function show(to) {
      slider.value = tick = Math.min(to, flight.length);
      const moment = momentAt(flight, tick), over = tick === flight.length;
      painter.draw(flight, moment);
      status.textContent = [...describe(film, moment), ...(over ? [film.flights[choice.selectedIndex].result] : [])].join(" · ");
    }

    function pause() {
      cancelAnimationFrame(request);
      request = null;
      button.textContent = film.play;
    }

    function play() {
      let before;
      const advance = (now) => {
        // A tab that was hidden goes on where it was.
        const seconds = Math.min((now - (before ?? now)) / 1000, 0.25);
        before = now;
        show(tick + seconds * TICKS_PER_SECOND * speed.value);
        if (tick < flight.length) request = requestAnimationFrame(advance);
        else pause();
      };
      if (tick === flight.length) tick = 0;
      button.textContent = film.pause;
      request = requestAnimationFrame(advance);
    }

    function choose() {
      flight = unpack(film.flights[choice.selectedIndex].frames);
      slider.max = flight.length;
      show(0);
    }

    choice.append(...film.flights.map(({ name, result }) => new Option(`${name} (${result})`)));
    speed.append(...SPEEDS.map((times) => new Option(`${times}×`, times, false, times === 1)));
    choice.onchange = choose;
    button.onclick = canvas.onclick = () => (request === null ? play() : pause());
    slider.oninput = () => {
      pause();
      show(slider.valueAsNumber);
    };
    choose();
  }

  // A report may have hundreds of missions, so each player is set up when it comes near the view.
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      if (isIntersecting) {
        watcher.unobserve(target);
        attach(target);
      }
  }, { rootMargin: "2000px" });
  for (const root of document.querySelectorAll(".player")) {
    root.hidden = false;
    watcher.observe(root);
  }
})();
