declare module 'virtual:atlas' {
  const atlas: import('../art/pixel-art-atlas.ts').Atlas;
  export default atlas;
}
