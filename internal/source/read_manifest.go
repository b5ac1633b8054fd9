package source

// ReadManifest reads the package.json of a plugin's folder.
func ReadManifest(dir string) (Manifest, error) { return readManifest(dir) }
