declare module 'virtual:atlas' {
  const atlas: import('../formats/pixel-art-atlas.ts').Atlas;
  export default atlas;
}
