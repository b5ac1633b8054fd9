package matrix

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// readStored decodes one of our files, unless it has another format.
func readStored(name string, value any) error {
	data, err := text.ReadFile(name, 4*MaxListBytes)
	if err != nil {
		return err
	}
	var header struct{ SchemaVersion int }
	if err = json.Unmarshal(data, &header); err == nil && header.SchemaVersion != FormatVersion {
		return say.Errorf("%s has format %d, and this Cordon reads format %d", name, header.SchemaVersion, FormatVersion)
	}
	if err = json.Unmarshal(data, value); err != nil {
		return say.Errorf("%s is damaged: %w", name, err)
	}
	return nil
}

const unfinished = ".part"

// writeWhole makes a file appear whole or not at all. Errors in writing to out surface at its end.
func writeWhole(name string, write func(out io.Writer) error) error {
	return fstree.WriteWhole(name, name+unfinished, 0o600, func(file *os.File) error {
		out := bufio.NewWriter(file)
		return errors.Join(write(out), out.Flush())
	})
}

func writeJSON(name string, value any) error {
	return writeWhole(name, func(out io.Writer) error {
		data, err := report.JSON(value)
		_, _ = out.Write(data)
		return err
	})
}
