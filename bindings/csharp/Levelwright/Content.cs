using System;
using System.IO;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Levelwright
{
    public sealed partial class Content
    {
        /// <summary>
        /// Fetches and checks what is new. After Updated, store ToJson() and call WithContent again.
        /// A failure throws, and leaves the content as it was.
        /// </summary>
        public async Task<RefreshOutcome> RefreshAsync(HttpClient client, CancellationToken cancel = default)
        {
            using var refresh = StartRefresh();
            while (refresh.Request() is { } request)
            {
                await Task.Delay(request.WaitMs, cancel).ConfigureAwait(false);
                try { await Fetch(client, request, refresh, cancel).ConfigureAwait(false); }
                catch (Exception error) when (error is HttpRequestException or IOException or OperationCanceledException)
                {
                    cancel.ThrowIfCancellationRequested();
                    refresh.Fail(error is OperationCanceledException ? "the request timed out" : error.Message);
                }
            }
            return refresh.Finish();
        }

        static async Task Fetch(HttpClient client, RefreshRequest request, Refresh refresh, CancellationToken cancel)
        {
            using var limit = CancellationTokenSource.CreateLinkedTokenSource(cancel);
            limit.CancelAfter(request.TimeoutMs);
            using var message = new HttpRequestMessage(HttpMethod.Get, request.Url);
            if (request.IfNoneMatch != null) message.Headers.TryAddWithoutValidation("If-None-Match", request.IfNoneMatch);
            using var reply = await client.SendAsync(message, HttpCompletionOption.ResponseHeadersRead, limit.Token).ConfigureAwait(false);
            using var source = await reply.Content.ReadAsStreamAsync().ConfigureAwait(false);
            var (body, chunk) = (new MemoryStream(), new byte[16384]);
            for (int read = 1; read > 0 && body.Length <= request.MaxBytes; body.Write(chunk, 0, read))
                read = await source.ReadAsync(chunk, 0, chunk.Length, limit.Token).ConfigureAwait(false);
            refresh.Respond((int)reply.StatusCode, reply.Headers.ETag?.ToString(), reply.Headers.RetryAfter?.ToString(), body.ToArray());
        }
    }
}
