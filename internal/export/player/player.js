// @ts-check
// Drives the CSS animations of the SVG. It neither solves nor draws.
//
// The animations' clock says where the player is. The slider, the counter, the address
// and the announcement are all written from it. A frame that is hidden has no
// animations, and gets new ones when it is shown, so the last time is kept for them.
"use strict";
(() => {
  /**
   * A place to rest. Times are in milliseconds.
   * @typedef {object} Stop
   * @property {string} step the moves made so far, in decimal
   * @property {number} from when its event begins
   * @property {number} at when the picture rests on it
   * @property {string} counter for the bar
   * @property {string} says for a screen reader
   */

  /**
   * The picture as it is drawn for one shape of window.
   * @typedef {object} Layout
   * @property {SVGSVGElement} svg
   * @property {number} smallestText in the SVG's own pixels
   * @property {number} leastText on the screen, in pixels; a window that makes its text smaller does not show it
   * @property {number} loss the higher, the more it leaves out
   */

  /** The size of text on the screen that is easy to read, in pixels. */
  const EASY_TO_READ = 11;

  /** The height of the controls on a phone on its side, in pixels. */
  const LOW_CONTROLS = 34;

  /**
   * Browsers ignore a page that changes its address too often: Chromium after 200 times
   * in 10 s. So a few changes come at once, and the rest at an interval.
   */
  const ADDRESS_BURST = 40;
  const ADDRESS_INTERVAL_MS = 120;
  const ADDRESS_INTERVAL_IN_PLAY_MS = 500;

  /** A browser draws no frames for a page that is hidden. A gap this long between two frames shows that. */
  const HIDDEN_GAP_MS = 1000;

  /** No event tells that a style has hidden the frame, so the player looks this often. */
  const SIGHT_INTERVAL_MS = 200;

  /** @param {string} id @returns {HTMLElement} */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const picture = element("picture");
  const playButton = element("play");
  const scrubber = /** @type {HTMLInputElement} */ (element("scrubber"));
  const speedMenu = /** @type {HTMLSelectElement} */ (element("speed"));

  /** @type {Stop[]} */
  const stops = JSON.parse(element("stops").textContent ?? "");
  const last = stops.length - 1;
  const length = Number(picture.dataset.length);
  const lastEventAt = Number(picture.dataset.lastEvent);

  /** @type {Layout[]} */
  const layouts = [picture, ...document.querySelectorAll("template")].map((holder) => ({
    svg: /** @type {SVGSVGElement} */ ((holder instanceof HTMLTemplateElement ? holder.content : holder).querySelector("svg")),
    smallestText: Number(holder.dataset.text),
    leastText: Number(holder.dataset.leastText),
    loss: Number(holder.dataset.loss),
  }));

  /** @type {Animation[]} */
  let animations = [];
  let lastTime = 0;
  let playing = false;
  let speed = 1;
  let frameRequest = 0;
  let isOnScreen = true;
  let resumesWhenShown = false;
  let menuUsedByPointer = false;
  let addressWrittenAt = 0;
  let addressCredit = ADDRESS_BURST;
  let addressTimer = 0;

  // The clock.

  /** @returns {boolean} */
  const hasFinished = () => animations[0]?.playState === "finished";

  /** @returns {boolean} false while the frame is hidden, and until the new animations are set */
  const hasClock = () => animations.length > 0 && animations[0].playState !== "idle";

  /** @returns {number} the time within one play */
  function now() {
    if (hasClock()) lastTime = hasFinished() ? length - 1 : Number(animations[0].currentTime) % length;
    return lastTime;
  }

  /** @returns {number} the stop whose event the picture shows */
  function currentStop() {
    const time = now();
    return Math.max(0, stops.findLastIndex((stop) => stop.from <= time));
  }

  /**
   * Sets every animation to one state. Setting the time last also ends a pause
   * that the browser would otherwise begin a frame later.
   * @param {number} time
   * @param {boolean} shouldPlay
   */
  function setClock(time, shouldPlay) {
    animations = picture.getAnimations({ subtree: true });
    lastTime = time;
    playing = shouldPlay && last > 0;
    for (const animation of animations) {
      animation.playbackRate = speed;
      if (playing) animation.play();
      else animation.pause();
      animation.currentTime = time;
    }
    render();
  }

  function restoreClock() {
    if (!hasClock()) setClock(lastTime, playing);
  }

  /**
   * Renders the next frame of a play. Animations run on while no frames are drawn, so after a gap
   * the clock goes back to the last time that was seen.
   */
  function requestFrame() {
    const seenTime = lastTime;
    const seenAt = performance.now();
    frameRequest = requestAnimationFrame(() => {
      if (performance.now() - seenAt > HIDDEN_GAP_MS) setClock(seenTime, true);
      else render();
    });
  }

  /** @returns {boolean} true if a style hides a frame around the player. Only frames of its own origin can be asked. */
  function isHiddenByStyle() {
    for (let frame = frameElement; frame; frame = frame.ownerDocument.defaultView?.frameElement ?? null) {
      if (frame.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) === false) return true;
    }
    return false;
  }

  /** Holds the play while the picture is out of sight. */
  function followSight() {
    if (!playing && !resumesWhenShown) return;
    const isInSight = isOnScreen && !isHiddenByStyle();
    if (!isInSight && playing) {
      resumesWhenShown = true;
      setClock(lastTime, false);
    } else if (isInSight && resumesWhenShown) {
      command(lastTime, true);
    }
  }

  // What follows from the clock.

  function render() {
    cancelAnimationFrame(frameRequest);
    if (resumesWhenShown) return; // The user has not paused, so there is nothing to tell a screen reader.
    if (playing && hasFinished()) {
      setClock(length - 1, false);
      return;
    }
    const index = currentStop();
    scrubber.value = String(index);
    speedMenu.value = String(speed);
    setText(element("counter"), stops[index].counter);
    document.body.classList.toggle("playing", playing);
    const action = playButton.dataset[playing ? "pause" : "play"] ?? "";
    if (playButton.title !== action) playButton.setAttribute("aria-label", (playButton.title = action));
    if (playing) {
      if (performance.now() - addressWrittenAt > ADDRESS_INTERVAL_IN_PLAY_MS) writeAddress();
      requestFrame();
    } else {
      // This is said only at rest, or a screen reader would be flooded. A slider that has the focus
      // says its own value, so the announcer is then silent.
      scrubber.setAttribute("aria-valuetext", stops[index].says);
      setText(element("announcer"), document.activeElement === scrubber ? "" : stops[index].says);
    }
  }

  /** @param {HTMLElement} target @param {string} text */
  function setText(target, text) {
    if (target.textContent !== text) target.textContent = text;
  }

  /** @param {string} step @returns {number} the stop of that move, or of the next one that has a stop */
  function stopOfStep(step) {
    const index = stops.findIndex((stop) => BigInt(stop.step) >= BigInt(step));
    return index < 0 ? last : index;
  }

  /** @returns {string} #step=7 for a move, and #step=7&after=2 for the second call or return after it */
  function address() {
    const index = currentStop();
    const after = index - stopOfStep(stops[index].step);
    return `#step=${stops[index].step}${after > 0 ? `&after=${after}` : ""}`;
  }

  /** @param {() => void} action that a frame without an address of its own may not do */
  function ifAllowed(action) {
    try {
      action();
    } catch {
      // The player works without it.
    }
  }

  function writeAddress() {
    const time = performance.now();
    addressCredit = Math.min(ADDRESS_BURST, addressCredit + (time - addressWrittenAt) / ADDRESS_INTERVAL_MS);
    addressWrittenAt = time;
    clearTimeout(addressTimer);
    addressTimer = addressCredit < 1 ? setTimeout(writeAddress, ADDRESS_INTERVAL_MS) : 0;
    if (addressTimer) return;
    addressCredit--;
    ifAllowed(() => history.replaceState({ speed }, "", address()));
  }

  /** Keeps an address that is still waiting for its turn, in case this is a reload. */
  function keepWaitingAddress() {
    if (addressTimer) ifAllowed(() => sessionStorage.setItem(location.href, address()));
  }

  function readAddress() {
    let hash = location.hash;
    ifAllowed(() => {
      hash = sessionStorage.getItem(location.href) ?? hash;
      sessionStorage.removeItem(location.href);
    });
    const fields = new URLSearchParams(hash.slice(1));
    // A link that ends a sentence may have taken the punctuation along.
    const digitsOf = (/** @type {string} */ name) => /^\d+(?=\D*$)/.exec(fields.get(name) ?? "")?.[0] ?? "0";
    const first = /^last\W*$/i.test(fields.get("step") ?? "") ? last : stopOfStep(digitsOf("step"));
    const index = first + Number(digitsOf("after"));
    speed = history.state?.speed ?? speed;
    resumesWhenShown = false;
    setClock(stops[Math.min(index, last)].at, false);
    if (location.hash && location.hash !== address()) writeAddress();
  }

  /** @param {Layout} layout @param {number} height of the room for it @returns {number} */
  function scaleOf(layout, height = picture.clientHeight) {
    const box = layout.svg.viewBox.baseVal;
    return Math.min(picture.clientWidth / box.width, height / box.height);
  }

  /**
   * Reports whether a layout's text is large enough in this window. The controls get taller in steps as the
   * window grows, so their true height could make a larger window fit less. This uses a fixed height instead.
   * @param {Layout} layout
   * @returns {boolean}
   */
  const fitsWindow = (layout) => layout.smallestText * scaleOf(layout, document.body.clientHeight - LOW_CONTROLS) >= layout.leastText;

  /** @param {Layout} layout @returns {number} */
  const textOnScreen = (layout) => layout.smallestText * scaleOf(layout);

  /** @param {Layout} layout @returns {number} */
  const areaOnScreen = (layout) => layout.svg.viewBox.baseVal.width * layout.svg.viewBox.baseVal.height * scaleOf(layout) ** 2;

  /**
   * Of the layouts that fit the window, shows one that leaves out least. So a larger window never shows less.
   * Of several such that are easy to read, it takes the first layout, or else the one that fills most of the
   * window. If none is easy to read, the largest text wins.
   */
  function chooseLayout() {
    if (picture.clientWidth === 0) return; // it is hidden
    const best = (/** @type {Layout[]} */ some, /** @type {(layout: Layout) => number} */ measure) =>
      some.reduce((a, b) => (measure(b) > measure(a) ? b : a));
    const fitting = layouts.filter(fitsWindow);
    const fullest = fitting.filter((layout) => fitting.every((other) => other.loss >= layout.loss));
    const easy = fullest.filter((layout) => textOnScreen(layout) >= EASY_TO_READ);
    let chosen = best(fullest.length > 0 ? fullest : layouts, textOnScreen);
    if (easy.length > 0) chosen = easy.includes(layouts[0]) ? layouts[0] : best(easy, areaOnScreen);
    if (chosen.svg.parentNode === picture) return;
    const time = now();
    picture.replaceChildren(chosen.svg);
    setClock(time, playing);
  }

  // What the user does.

  /** @param {number} time @param {boolean} shouldPlay */
  function command(time, shouldPlay) {
    resumesWhenShown = false;
    setClock(time, shouldPlay);
    writeAddress();
  }

  /** @param {number} index */
  const goTo = (index) => command(stops[Math.max(0, Math.min(index, last))].at, false);
  const back = () => goTo(currentStop() - 1);

  /** @returns {number} the next stop, which is the current one while its disk is in the air */
  const nextStop = () => currentStop() + (now() < stops[currentStop()].at - 1 ? 0 : 1);
  const forward = () => goTo(nextStop());

  function togglePlaying() {
    const shouldPlay = !playing && !resumesWhenShown;
    const isOver = shouldPlay && now() >= lastEventAt;
    command(isOver ? 0 : now(), shouldPlay);
  }

  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": togglePlaying,
    ArrowLeft: back, ArrowUp: back, PageUp: back,
    ArrowRight: forward, ArrowDown: forward, PageDown: forward,
    Home: () => goTo(0), End: () => goTo(last),
    f: toggleFullScreen, F: toggleFullScreen,
  };

  /** @param {KeyboardEvent} event @returns {boolean} whether the key asks to leave a frame */
  function leavesFrame(event) {
    if (parent === window || document.fullscreenElement) return false;
    const action = keys[event.key];
    return event.key === "Escape" || (action === forward && nextStop() > last) || (action === back && currentStop() === 0);
  }

  addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    const picksSpeed = event.target === speedMenu && !menuUsedByPointer && [" ", "ArrowUp", "ArrowDown"].includes(event.key);
    if (pressesButton || picksSpeed || event.altKey || event.ctrlKey || event.metaKey) return;
    const leaves = leavesFrame(event);
    if (keys[event.key]) {
      event.preventDefault();
      keys[event.key]();
    }
    if (leaves) parent.focus(); // the slide deck around the frame gets its keys back
  });

  for (const [id, action] of Object.entries({ back, forward, play: togglePlaying, picture: togglePlaying, full: toggleFullScreen })) {
    element(id).addEventListener("click", (event) => {
      // After a mouse click, Space should play rather than press this button again.
      if (event.detail > 0) element(id).blur();
      action();
    });
  }

  // The keys belong to the menu only for a user who came to it by keyboard, and until that user leaves it.
  speedMenu.addEventListener("pointerdown", () => (menuUsedByPointer = true));
  speedMenu.addEventListener("blur", () => (menuUsedByPointer = false));
  speedMenu.addEventListener("keyup", (event) => {
    if (event.key === "Escape") speedMenu.blur(); // An open menu swallows the keydown.
  });
  speedMenu.addEventListener("change", () => {
    speed = Number(speedMenu.value);
    command(now(), playing);
    if (menuUsedByPointer) speedMenu.blur();
  });

  element("counter").dataset.widest = stops[last].counter;
  scrubber.max = String(last);
  scrubber.addEventListener("input", () => goTo(Number(scrubber.value)));
  element("full").hidden = !document.fullscreenEnabled;
  addEventListener("hashchange", readAddress);
  addEventListener("pageshow", render); // after the browser has put back what it remembers of the controls
  addEventListener("pagehide", keepWaitingAddress);
  picture.addEventListener("animationstart", restoreClock);
  new ResizeObserver(() => {
    chooseLayout();
    restoreClock();
  }).observe(picture);
  new IntersectionObserver((changes) => {
    isOnScreen = changes[changes.length - 1].isIntersecting;
    followSight();
  }).observe(picture);
  if (frameElement) setInterval(followSight, SIGHT_INTERVAL_MS);
  readAddress();
  chooseLayout();
})();
