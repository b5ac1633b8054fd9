package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func newPodFilesCommand() *cobra.Command {
	var changed bool
	var encoding string
	command := &cobra.Command{
		Use:   "files TASK [FILE]",
		Short: "List a task's files, or print one",
		Args:  cobra.RangeArgs(1, 2),
		RunE: withPods(func(r podRun, args []string) error {
			if len(args) == 2 {
				return r.printFile(pod.PreviewRequest{Task: args[0], Path: args[1], Encoding: encoding})
			}
			files, err := r.Files(r.ctx, args[0], changed)
			if err != nil {
				return err
			}
			if r.json {
				return printJSON(r.out, files)
			}
			var rows [][]string
			for _, file := range files {
				size := say.Local(string(file.Kind))
				if file.Kind == transfer.Regular {
					size = text.Size(file.Size)
				}
				rows = append(rows, []string{size, file.Path})
			}
			return r.table(rows...)
		}),
	}
	command.Flags().BoolVar(&changed, "changed", false, "only files that the task made or changed, without those that git ignores")
	command.Flags().StringVar(&encoding, "encoding", "", "that of a FILE that is not UTF-8, such as gbk or shift_jis")
	return command
}

func (r podRun) printFile(request pod.PreviewRequest) error {
	var whole transfer.Text
	for {
		part, err := r.Preview(request)
		if err != nil {
			return err
		}
		whole.Text, whole.Omitted = whole.Text+part.Text, part.Omitted
		if request.Offset = part.Next; part.Next == 0 {
			break
		}
	}
	if r.json {
		return printJSON(r.out, whole)
	}
	if whole.Omitted == "encoding" {
		return fault.New(fault.NotAFile, "%q is not UTF-8: name its encoding, as in --encoding gbk", request.Path)
	}
	if whole.Omitted != "" {
		return fault.New(fault.NotAFile, "%q is binary or large: only text files of up to 300 kB are shown", request.Path)
	}
	_, err := io.WriteString(r.out, pod.Legible(whole.Text))
	return err
}
