// The microphone and the loudspeaker.

const LOWEST_RATE = 16_000;
const MENDS = {
  insecure_page: "Voice needs HTTPS, and this page came over plain HTTP. Open Moodwell at an https address, or at localhost on the computer that runs it.",
  unsupported_browser: "This browser can't record for Moodwell. A current Chrome, Edge, Firefox or Safari can.",
  microphone_denied: "The microphone is blocked for this page. Allow it from the icon beside the address, or in your device's settings, and try again.",
  no_microphone: "I can't find a microphone that is free. Plug one in, or close the app that is using it, and try again.",
};

let context = null;
let worklet = null;

// A browser lets a page make sound only from within a tap or a key press.
export function wake() {
  context ??= window.AudioContext ? new AudioContext() : null;
  context?.resume();
}

export const failure = (reason) => ({ reason, detail: MENDS[reason] });

// Rejects with a failure.
export async function openMicrophone(onBlock, onLost) {
  if (!navigator.mediaDevices) throw failure("insecure_page");
  if (!context?.audioWorklet) throw failure("unsupported_browser");
  await (worklet ??= context.audioWorklet.addModule("/static/voice-worklet.js")).catch(() => {
    worklet = null;
    throw { reason: "connection_lost", detail: "I can't reach Moodwell. Check your connection and try again." };
  });
  const wanted = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };
  const stream = await navigator.mediaDevices.getUserMedia({ audio: wanted }).catch(({ name }) => {
    throw failure(["NotAllowedError", "SecurityError"].includes(name) ? "microphone_denied" : "no_microphone");
  });
  // Thinned to about 16 kHz, past two filters that keep higher sounds from folding into speech.
  const step = Math.max(1, Math.floor(context.sampleRate / LOWEST_RATE));
  const filters = step > 1 ? [0, 1].map(() => new BiquadFilterNode(context, { frequency: 7600, Q: -3 })) : [];
  const options = { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit", processorOptions: { step } };
  const capture = new AudioWorkletNode(context, "capture", options);
  const nodes = [context.createMediaStreamSource(stream), ...filters, capture];
  nodes.reduce((from, to) => from.connect(to));
  capture.port.onmessage = ({ data }) => onBlock(data);
  for (const track of stream.getTracks()) track.onended = onLost;
  return {
    rate: Math.round(context.sampleRate / step),
    close() {
      capture.port.onmessage = null;
      for (const track of stream.getTracks()) track.stop();
      for (const node of nodes) node.disconnect();
    },
  };
}

// Plays a reply a sentence at a time.
export class Player {
  #waiting = [];
  #source = null;
  #paused = false;

  constructor(onChange) {
    this.onChange = onChange;
  }

  get playing() {
    return this.#source !== null;
  }

  add(line, bytes) {
    if (!context) return;
    const samples = Float32Array.from(new Int16Array(bytes), (sample) => sample / 32768);
    const buffer = context.createBuffer(1, samples.length, line.rate);
    buffer.copyToChannel(samples, 0);
    this.#waiting.push({ line, buffer });
    this.#next();
  }

  pause() {
    this.#paused = true;
    if (!this.#source) return;
    this.#source.onended = null;
    this.#source.stop();
    this.#source = null;
    this.onChange();
  }

  // From the start of the sentence that was cut off.
  resume() {
    this.#paused = false;
    this.#next();
  }

  clear() {
    this.pause();
    this.#waiting = [];
    this.#paused = false;
  }

  #next() {
    if (this.#source || this.#paused) return;
    if (!this.#waiting.length) return this.onChange();
    const [{ line, buffer }] = this.#waiting;
    this.#source = new AudioBufferSourceNode(context, { buffer });
    this.#source.connect(context.destination);
    this.#source.onended = () => {
      this.#source = null;
      this.#waiting.shift();
      this.#next();
    };
    this.#source.start();
    this.onChange(line);
  }
}
