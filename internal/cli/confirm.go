package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// canAsk says whether a person is there to answer a question.
func canAsk() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

// askYes puts a question on out, in the user's language. Anything but a yes is a no. Its error is the end of ctx.
func askYes(ctx context.Context, out io.Writer, question string) (bool, error) {
	fmt.Fprint(out, text.Line(say.Local(question)), " [y/N] ")
	answers := make(chan string, 1)
	go func() {
		answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(answer))
	}()
	select {
	case <-ctx.Done():
		return false, context.Cause(ctx)
	case answer := <-answers:
		return slices.Contains([]string{"y", "yes", "ｙ", "是"}, answer), nil
	}
}
