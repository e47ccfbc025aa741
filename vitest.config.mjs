export default { test: { include: ['tests/**/*.test.js'], testTimeout: 120_000, hookTimeout: 600_000 } };
