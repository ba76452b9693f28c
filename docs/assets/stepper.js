// Shows one of the frames that Python computed when the site was built.
for (const stepper of document.querySelectorAll(".stepper")) {
  const slider = stepper.querySelector("input");
  const frames = [...stepper.querySelectorAll(".frame")];

  const show = (position) => {
    slider.value = position; // the slider keeps it in range
    const shown = frames[slider.valueAsNumber];
    for (const frame of frames) frame.hidden = frame !== shown;
    stepper.querySelector("output").textContent = shown.dataset.caption;
    slider.setAttribute("aria-valuetext", shown.dataset.caption);
  };

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  for (const button of stepper.querySelectorAll("button")) {
    const move = (by) => show(slider.valueAsNumber + by);
    button.addEventListener("click", () => move(Number(button.dataset.move)));
    button.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by) move(by);
    });
  }
  show(slider.valueAsNumber);
}
