package bundle

import (
	"encoding/json"
	"path"
	"testing"

	"github.com/dsh-cordon/cordon/internal/version"
)

func TestThePackageIsWholeAndOfThisVersion(t *testing.T) {
	files, err := Files()
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct {
		Name, Version string
		Exports       map[string]string
		Dependencies  map[string]string
	}
	if err := json.Unmarshal(files["package.json"], &manifest); err != nil {
		t.Fatal(err)
	}
	if manifest.Name != Name || manifest.Version != version.Cordon || len(manifest.Dependencies) > 0 {
		t.Errorf("package.json must be %s %s, with nothing to download: %+v", Name, version.Cordon, manifest)
	}
	for _, target := range manifest.Exports {
		if files[path.Clean(target)] == nil {
			t.Errorf("%s is exported but not packed", target)
		}
	}
	for name := range files {
		if path.Ext(name) == ".go" {
			t.Errorf("%s is packed", name)
		}
	}
}
