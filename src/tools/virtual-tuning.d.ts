declare module 'virtual:tuning' {
  const tuning: import('../generator/params/presets.ts').Tuning;
  export default tuning;
}
