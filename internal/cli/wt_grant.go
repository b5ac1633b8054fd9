package cli

import (
	"bufio"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

const challengePatience = 60 * time.Second

func newWtAuthorize() *cobra.Command {
	var minutes float64
	command := &cobra.Command{
		Use:   "authorize-main REASON",
		Short: "Let every session here write the main checkout and push protected branches, for a while",
		RunE: func(command *cobra.Command, args []string) error {
			if err := authorizeMain(command, text.Line(strings.Join(args, " ")), minutes); err != nil {
				return exit(1, say.Errorf("nothing was granted: %w", err))
			}
			return nil
		},
	}
	command.Flags().Float64Var(&minutes, "ttl-minutes", 0, "how long, 1 to 240 (default: authorize_ttl_minutes, or 15)")
	return command
}

func authorizeMain(command *cobra.Command, reason string, minutes float64) error {
	if reason == "" {
		return say.Errorf("usage: %s", command.UseLine())
	}
	if command.Flags().Changed("ttl-minutes") && (minutes <= 0 || math.IsNaN(minutes)) {
		return errors.New("--ttl-minutes must be from 1 to 240")
	}
	repo, session, err := openWt(command)
	if err != nil {
		return err
	}
	ttl := repo.Config.GrantLifetime(minutes)
	if err := challenge(command.Context(), repo.GrantQuestion(ttl)); err != nil {
		return err
	}
	expiresAt, err := repo.Authorize(session.ID, reason, worktree.ByTerminal, ttl)
	if err == nil {
		printf(command.OutOrStdout(), "Granted until %s. `cordon wt revoke-main` ends it sooner.\n", expiresAt)
	}
	return err
}

func newWtRevoke() *cobra.Command {
	return &cobra.Command{
		Use:   "revoke-main",
		Short: "End the grant from authorize-main now",
		RunE: func(command *cobra.Command, _ []string) error {
			repo, session, err := openWt(command)
			if err == nil {
				err = repo.Revoke(session.ID)
			}
			if err != nil {
				return exit(1, err)
			}
			printf(command.OutOrStdout(), "Revoked.\n")
			return nil
		},
	}
}

// runByAgent tells a command that DSH runs for an agent, whose persistent shell even has a terminal.
func runByAgent() bool { return os.Getenv("DSH_SESSION_ID") != "" }

func refuseRebinding(session worktree.Session) error {
	if runByAgent() && session.ID != "cli" {
		return errors.New("an agent can't bind or unbind a session from the command line: call worktree_enter or worktree_exit")
	}
	return nil
}

// challenge returns nil once a code that it shows on the terminal has been typed back. No input that was
// prepared beforehand can pass.
func challenge(ctx context.Context, question string) error {
	if runByAgent() {
		return errors.New("this takes a person, not an agent: ask the user to run it in their own terminal")
	}
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stderr.Fd())) {
		return errors.New("this takes a code typed at a terminal: run it in one, with no pipe or redirection")
	}
	secret := make([]byte, 3)
	_, _ = rand.Read(secret) // It never fails.
	code := hex.EncodeToString(secret)
	printf(os.Stderr, "%s\nTo confirm, type %s within %g s: ", localLine(question), code, challengePatience.Seconds())
	typed := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		typed <- line
	}()
	ctx, cancel := context.WithTimeoutCause(ctx, challengePatience, errors.New("no code was typed in time"))
	defer cancel()
	select {
	case line := <-typed:
		if !strings.EqualFold(strings.TrimSpace(line), code) {
			return errors.New("that is not the code")
		}
		return nil
	case <-ctx.Done():
		fmt.Fprintln(os.Stderr)
		return context.Cause(ctx)
	}
}
