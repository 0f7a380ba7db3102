// Turns the microphone into 16-bit samples, so that no browser's codec is involved.

const BLOCK_SECONDS = 0.064;

registerProcessor("capture", class extends AudioWorkletProcessor {
  constructor({ processorOptions: { step } }) {
    super();
    this.step = step;
    this.block = new Int16Array(Math.round((sampleRate / step) * BLOCK_SECONDS));
    this.filled = this.sum = this.summed = 0;
  }

  process([[samples = []]]) {
    for (const sample of samples) {
      this.sum += sample;
      if (++this.summed < this.step) continue;
      this.block[this.filled++] = Math.max(-1, Math.min(1, this.sum / this.step)) * 32767;
      this.sum = this.summed = 0;
      if (this.filled < this.block.length) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return true;
  }
});
