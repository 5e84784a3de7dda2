// This folder is the project, though it lies inside another.
export default { turbopack: { root: import.meta.dirname } };
