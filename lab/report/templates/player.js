// Plays traces side by side on one clock, so the algorithm that takes fewer steps finishes first.

// The kinds of event, as in pathlab.h.
const [VISIT, DISCARD, CARVE, WALL] = [0, 1, 2, 3];
const CANVAS_PIXELS = 700;

class Screen {
  constructor(figure, centres, pitch) {
    Object.assign(this, { figure, centres, pitch, drawn: 0, colour: figure.dataset.colour });
    this.events = JSON.parse(figure.dataset.events);
    this.length = this.events.length / 3;
    this.carves = this.events.some((kind, index) => index % 3 === 0 && kind === CARVE);
    const { width, height } = figure.querySelector(".route").viewBox.baseVal;
    const canvas = figure.querySelector("canvas");
    const scale = (CANVAS_PIXELS * (figure.closest(".large") ? 3 : 1)) / Math.max(width, height);
    Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    canvas.classList.toggle("solid", this.carves);
    this.pen = canvas.getContext("2d");
    this.pen.scale(scale, scale);
    this.pen.lineCap = "round";
    this.size = [width, height];
  }

  show(step) {
    const end = Math.min(step, this.length);
    if (end < this.drawn) {
      this.pen.clearRect(0, 0, ...this.size);
      this.drawn = 0;
    }
    for (; this.drawn < end; this.drawn++) this.draw(...this.events.slice(3 * this.drawn, 3 * this.drawn + 3));
    this.figure.classList.toggle("working", step < this.length);
  }

  draw(kind, place, other) {
    const [from, to] = [this.centres[place], this.centres[other]];
    if (!from || !to) return;
    if (kind === VISIT) this.stroke(from, from, this.colour, 0.8);
    if (kind === DISCARD) this.stroke(from, from, "#6b7280", 0.8);
    if (kind === CARVE) this.stroke(from, to, "#ffffff", 0.6);
    if (kind === WALL) {
      const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
      const [across, down] = [0.4 * this.pitch * Math.sin(angle), -0.4 * this.pitch * Math.cos(angle)];
      this.stroke([x - across, y - down], [x + across, y + down], "#1d2433", 0.3);
    }
  }

  stroke([x, y], to, colour, width) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width * this.pitch });
    this.pen.beginPath();
    // A line of no length would not be drawn.
    this.pen.moveTo(x + this.pitch / 100, y);
    this.pen.lineTo(...to);
    this.pen.stroke();
  }
}

for (const player of all(".player")) {
  const centres = JSON.parse(player.dataset.centres);
  const screens = all("figure", player).map((figure) => new Screen(figure, centres, Number(player.dataset.pitch)));
  const [button, slider, counter] = player.querySelector(".controls").children;
  const last = Math.max(0, ...screens.map((screen) => screen.length));
  let [position, frame] = [last, null];

  const show = (step) => {
    position = Math.min(step, last);
    slider.value = Math.floor(position);
    counter.value = `step ${slider.value} of ${last}`;
    for (const screen of screens) screen.show(Math.floor(position));
  };
  const pause = () => {
    cancelAnimationFrame(frame);
    [frame, button.textContent] = [null, "Play"];
  };
  // The pace grows with the position, so that short traces can be followed and long ones end.
  const advance = (before) => (now) => {
    show(position + (Math.max(40, position / 3) * Math.max(0, now - before)) / 1000);
    if (position < last) frame = requestAnimationFrame(advance(now));
    else pause();
  };

  button.addEventListener("click", () => {
    if (frame !== null) return pause();
    if (position >= last) show(0);
    button.textContent = "Pause";
    frame = requestAnimationFrame(advance(performance.now()));
  });
  slider.addEventListener("input", () => {
    pause();
    show(slider.valueAsNumber);
  });
  slider.max = last;
  show(last);
}
