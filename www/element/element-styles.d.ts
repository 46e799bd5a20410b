// scripts/styles.js writes this module.

declare const styles: string;
export default styles;
