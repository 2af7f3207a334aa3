package main

import "github.com/spf13/cobra"

func serve(*cobra.Command, []string) error { return nil }
