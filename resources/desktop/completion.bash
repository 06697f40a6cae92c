# Completes Penstock's commands and options, and a workspace's pipelines and environments, in Bash.
_penstock() {
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} workspace=${COMP_WORDS[2]:-} choice
    local -A options=(@OPTIONS@)
    local -a choices=()
    workspace=${workspace//\\/}
    if ((COMP_CWORD == 1)); then
        choices=("${!options[@]}" --help --version)
        compopt -o plusdirs 2>/dev/null
    elif [[ $word == -* ]]; then
        read -ra choices <<<"${options[$command]:-} --help"
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == --env ]]; then
        choices=("$workspace"/.penstock/environments/*.json)
    elif [[ $command == run ]] && ((COMP_CWORD == 3)); then
        choices=("$workspace"/pipeline/*.json)
    fi
    COMPREPLY=()
    for choice in "${choices[@]}"; do
        choice=${choice##*/}
        choice=${choice%.json}
        [[ $choice == '*' || $choice != "${word//\\/}"* ]] || COMPREPLY+=("$choice")
    done
}
complete -o default -o filenames -F _penstock penstock
