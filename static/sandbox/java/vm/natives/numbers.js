// The bits of floating-point numbers. The library works out logarithms and the like in Java.

/** @type {import('./family.js').Family} */
export function numberNatives() {
  const bits = new DataView(new ArrayBuffer(8));
  return {
    'java/lang/Float': {
      floatToRawIntBits(value) {
        bits.setFloat32(0, value);
        return bits.getInt32(0);
      },
      intBitsToFloat(value) {
        bits.setInt32(0, value);
        return bits.getFloat32(0);
      },
    },
    'java/lang/Double': {
      doubleToRawLongBits(value) {
        bits.setFloat64(0, value);
        return bits.getBigInt64(0);
      },
      longBitsToDouble(value) {
        bits.setBigInt64(0, value);
        return bits.getFloat64(0);
      },
    },
    'java/lang/StrictMath': { sqrt: Math.sqrt },
  };
}
