# Run the first Python that is new enough. Set PYTHON to prefer one.
for python in "${PYTHON:-python3}" python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$@"
    fi
done
echo "Parlour needs Python 3.11 or later; install it, or set PYTHON to where it is." >&2
exit 1
