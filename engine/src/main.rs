fn main() -> std::process::ExitCode {
    moonhand::cli::main()
}
