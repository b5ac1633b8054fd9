package bundle

import (
	"encoding/json"
	"io/fs"
	"path"
	"regexp"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/version"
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

func TestOnlyTheHostFilesNameAServiceOrEventOfDSH(t *testing.T) {
	reaches := regexp.MustCompile(`\b(ctx|root|scope|page)\.(get|on|inject|tools|slots|locale|sessions)\b|\.session\.(append|events)\b`)
	for _, pattern := range []string{"*.js", "*/*.js"} {
		names, _ := fs.Glob(folder, pattern)
		if len(names) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, name := range names {
			source, _ := folder.ReadFile(name)
			if found := reaches.Find(source); found != nil && path.Dir(name) != "host" && name != "panel/host.js" {
				t.Errorf("%s has %s, which belongs in host/", name, found)
			}
		}
	}
}
