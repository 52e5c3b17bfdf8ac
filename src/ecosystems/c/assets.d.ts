declare module '*.cmake' {
  const text: string;
  export default text;
}
