export interface Mixer {
  music: GainNode;
  effects: GainNode;
}

/** The tower's echo: two delays of unequal length, one in each ear, that grow duller with each repeat. */
function echo(context: BaseAudioContext, output: AudioNode): AudioNode {
  const input = new GainNode(context);
  for (const [pan, delayTime] of [
    [-0.7, 0.173],
    [0.7, 0.271],
  ]) {
    const delay = new DelayNode(context, { delayTime });
    const dulled = input.connect(delay).connect(new BiquadFilterNode(context, { frequency: 1800, Q: -3 }));
    dulled.connect(new GainNode(context, { gain: 0.42 })).connect(delay);
    dulled.connect(new StereoPannerNode(context, { pan })).connect(output);
  }
  return input;
}

/** A volume for music and one for effects, both through the echo and a limiter that keeps a brawl from clipping. */
export function createMixer(context: BaseAudioContext): Mixer {
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 20, attack: 0, release: 0.15 });
  // A compressor makes up the gain that it could take away. This gives that back.
  limiter.connect(new GainNode(context, { gain: 0.75 })).connect(context.destination);
  const walls = echo(context, limiter);
  const channel = (wetness: number): GainNode => {
    const volume = new GainNode(context);
    volume.connect(limiter);
    volume.connect(new GainNode(context, { gain: wetness })).connect(walls);
    return volume;
  };
  return { music: channel(0.35), effects: channel(0.1) };
}
