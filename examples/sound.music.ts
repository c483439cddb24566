// A few bars of music, worked out sample by sample, so that the page needs no file.

const STEP_SECONDS = 0.14;
const STEPS_IN_BAR = 16;
/** One chord for each bar, in semitones from the A at 220 Hz. */
const CHORDS = [
  [0, 3, 7, 12],
  [-4, 0, 3, 8],
  [3, 7, 10, 15],
  [-2, 2, 5, 10],
];

/** A sound's level, so many seconds after it starts. */
type Voice = (seconds: number) => number;

const sine = (turns: number): number => Math.sin(2 * Math.PI * turns);

const kick: Voice = (seconds) =>
  0.45 * sine(48 * seconds - 3 * Math.exp(-30 * seconds)) * Math.exp(-9 * seconds);

const hat: Voice = (seconds) => 0.09 * (Math.random() - 0.5) * Math.exp(-35 * seconds);

/** A plucked note, whose overtones die away first. */
function pluck(semitones: number, level: number): Voice {
  const hertz = 220 * 2 ** (semitones / 12);
  return (seconds) => {
    const overtones = 0.3 * sine(2 * hertz * seconds) * Math.exp(-12 * seconds);
    const envelope = Math.min(200 * seconds, 1) * Math.exp(-8 * seconds);
    return level * sine(hertz * seconds + overtones) * envelope;
  };
}

function voicesAt(step: number): Voice[] {
  const chord = CHORDS[Math.floor(step / STEPS_IN_BAR)];
  const octave = step % 8 < 4 ? 12 : 24;
  const voices = [pluck(chord[(3 * step) % 4] + octave, 0.08)];
  if (step % 4 === 0) voices.push(kick);
  if (step % 4 === 2) voices.push(hat, pluck(chord[0] - 12, 0.2));
  return voices;
}

export function composeLoop(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const stepLength = Math.round(STEP_SECONDS * sampleRate);
  const steps = STEPS_IN_BAR * CHORDS.length;
  const buffer = context.createBuffer(1, steps * stepLength, sampleRate);
  const samples = buffer.getChannelData(0);
  for (let step = 0; step < steps; step++) {
    for (const voice of voicesAt(step)) {
      // A sound lasts for five steps, and the last ones ring on into the start of the loop.
      for (let at = 0; at < 5 * stepLength; at++) {
        samples[(step * stepLength + at) % samples.length] += voice(at / sampleRate);
      }
    }
  }
  return buffer;
}
