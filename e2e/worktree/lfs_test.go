//go:build linux

package worktree_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// withLargeFiles adds to a git server the part of the Git LFS batch API that takes uploads, which it keeps in dir.
func withLargeFiles(dir string, git http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		switch {
		case request.Method == http.MethodPut:
			_ = os.WriteFile(filepath.Join(dir, path.Base(request.URL.Path)), body, 0o644)
		case strings.HasSuffix(request.URL.Path, "/info/lfs/objects/batch"):
			var batch struct {
				Objects []args `json:"objects"`
			}
			_ = json.Unmarshal(body, &batch)
			for _, object := range batch.Objects {
				object["actions"] = args{"upload": args{"href": "http://" + request.Host + "/" + object["oid"].(string)}}
			}
			w.Header().Set("Content-Type", "application/vnd.git-lfs+json")
			_ = json.NewEncoder(w).Encode(batch)
		case strings.Contains(request.URL.Path, "/info/lfs/"):
			http.NotFound(w, request)
		default:
			// CGI takes no body of unknown length.
			request.Body, request.ContentLength, request.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
			git.ServeHTTP(w, request)
		}
	})
}
