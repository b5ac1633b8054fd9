// Package version holds the one version that the binary, the bundle and the npm package share.
package version

// Cordon is this release's version.
const Cordon = "0.1.0"
