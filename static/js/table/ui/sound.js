// Quiet sounds, made on the spot so that there is nothing to download.

import { chosen } from "../../lib/dom.js";

let audio = null;

function context() {
  if (!chosen("sound")) return null;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

function fading(source, loudness, start, seconds) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(loudness, audio.currentTime + start);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + start + seconds);
  volume.connect(audio.destination);
  source.start(audio.currentTime + start);
  source.stop(audio.currentTime + start + seconds);
  return volume;
}

function rustle(frequency, start = 0) {
  if (!context()) return;
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  noise.connect(filter).connect(fading(noise, 0.22, start, 0.08));
}

function chime(frequency, start = 0, seconds = 0.35) {
  if (!context()) return;
  const tone = new OscillatorNode(audio, { frequency });
  tone.connect(fading(tone, 0.06, start, seconds));
}

const note = (semitones) => 440 * 2 ** (semitones / 12);
const SCALE = [0, 2, 4, 7, 9];

export const sounds = {
  draw: () => rustle(2600),
  place: () => rustle(1100, 0.14),
  home: (height) => chime(note(12 * Math.floor(height / 5) + SCALE[height % 5] - 5), 0.14),
  refuse: () => chime(150, 0, 0.14),
  win() {
    [3, 7, 10, 15, 19].forEach((semitones, order) => {
      chime(note(semitones), order * 0.11, 0.9);
    });
  },
};
